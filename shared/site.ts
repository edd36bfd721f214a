/** What the page needs to know about this installation. */
export interface SiteInfo {
  public_url: string;
  /** True when PUBLIC_URL is a loopback address, so links work on this computer only. */
  is_local_only: boolean;
  payments: 'sandbox' | 'razorpay';
  courier: 'sandbox' | 'shiprocket';
  has_model: boolean;
  has_vision: boolean;
  has_mail: boolean;
}
