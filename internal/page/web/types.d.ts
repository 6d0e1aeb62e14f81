// What passes between the page, its worker and Go. The Go types are in internal/page and internal/verify.

type Status = "holds" | "fails" | "not_checked_yet" | "unreadable";
type Input = { name: string; value: string };
type Break = { chain?: string; earlier: number; later: number };
type Fault = { message: string; pending?: boolean; break?: Break };
type Die = { shows: string; dropped?: boolean; marks?: string[] };
type DiceSet = { notation: string; dice: Die[] };
type Board = { columns: number; cells: number; first: number; marked: number[] };
type Refusal = { message: string; field?: string };
type Part<T> = { items: T[]; more: boolean };

interface Field {
  name: string;
  label: string;
  placeholder: string;
  help: string;
  default?: string;
  choices?: string[];
  required?: boolean;
  repeats?: boolean;
  is_file?: boolean;
}

interface Verdict {
  status: Status;
  error?: string;
  hint?: string;
  faults: Fault[];
  subject?: string;
  spec?: string;
  inputs?: Input[];
  journal?: { scene: string; entries: number; revealed: number; hidden: number; closed: boolean; last_hash?: string };
  history?: { holds: number; fails: number; not_checked_yet: number; missing: number; repeated: number };
  uncovered: string[];
  signed?: string[];
  notes: string[];
}

interface Roll {
  entry?: number;
  item?: number;
  expression: string;
  result: string;
  roller?: string;
  context?: string;
  holds: boolean;
  computed?: string;
  inputs?: Input[];
  sets?: DiceSet[];
  board?: Board;
}

interface Outcome {
  nonce?: string;
  expression: string;
  text: string;
  inputs?: Input[];
  sets?: DiceSet[];
  board?: Board;
  notes?: string[];
  steps?: { label: string; value: string }[];
}

type Calculator = { name: string; summary: string; fields: Field[]; example: Record<string, string> };
type Checked = { verdict: Verdict; fields: Field[]; needs: string[]; rolls: number; unproved: number };

/** The replies, by action. */
interface Replies {
  calculators: Calculator[];
  calculate: Part<Outcome> & { refusal?: Refusal };
  check: Checked | { refusal: Refusal };
  rolls: Part<Roll>;
}

/** What a player has put into the fields of a form, by their names. */
type Given = { values: Record<string, string[]>; fieldFiles: Record<string, Blob> };

interface Question extends Partial<Given> {
  file?: Blob;
  calculator?: string;
  from?: number;
  count?: number;
  unproved?: boolean;
}

type Progress = { unit: string; done: number; total: number };
type ToWorker = { program: WebAssembly.Module; action: keyof Replies; question: Question };
type FromWorker = { progress: Progress } | { reply: string } | { error: string };

type GoFile = { size: number; read(offset: number, length: number): Uint8Array | null };

interface GoCall {
  request: string;
  file?: GoFile;
  fieldFiles: (GoFile & { field: string })[];
  progress(unit: string, done: number, total: number): void;
}

// The worker's globals: from wasm_exec.js, from ../wasm, and from the browser.
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function answerInGo(call: GoCall): string | Error | undefined;
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
