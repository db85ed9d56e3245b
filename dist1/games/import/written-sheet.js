export const blankWrittenSheet = () => ({ entries: [], remarks: { noted: [], blank: [], skipped: [] } });
export function joinRemarks(all) {
    const joined = (key) => [...new Set(all.flatMap((remarks) => remarks[key]))];
    return { noted: joined('noted'), blank: joined('blank'), skipped: joined('skipped') };
}
