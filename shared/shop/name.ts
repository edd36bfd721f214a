const asSeen = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();

/** Names that a buyer could not be expected to tell apart. */
export function isNameTaken(name: string, otherNames: string[]): boolean {
  return otherNames.map(asSeen).includes(asSeen(name));
}
