export interface Paper {
  kind: string;
}
