// What the practice page and its server say to each other. The page imports these types and nothing else of ours.
export {};
