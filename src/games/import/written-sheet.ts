/** A sheet as someone wrote it down, not yet read by any game's rules. */
export type WrittenSheet = {
  name?: string;
  /** Its first heading, where it has no name and that could be one. */
  title?: string;
  /** As it was written. */
  game?: string;
  /** From an export, whose entries then hold only the rest. */
  stats?: unknown;
  isStatBlock?: true;
  entries: string[];
  remarks: Remarks;
};

/** What did not become an entry as it stood, for the reply to name. */
export type Remarks = Readonly<{ noted: string[]; blank: string[]; skipped: string[] }>;

export const blankWrittenSheet = (): WrittenSheet => ({ entries: [], remarks: { noted: [], blank: [], skipped: [] } });

export function joinRemarks(all: readonly Remarks[]): Remarks {
  const joined = (key: keyof Remarks) => [...new Set(all.flatMap((remarks) => remarks[key]))];
  return { noted: joined('noted'), blank: joined('blank'), skipped: joined('skipped') };
}
