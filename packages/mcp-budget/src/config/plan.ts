/** What a command would make of one config. Only `text` may hold a command, arguments or env. */
export interface Plan {
  text: string;
  /** One for each server. */
  steps: Step[];
  notes: string[];
}

export interface Step {
  action: 'wrap' | 'add' | 'repair' | 'unwrap' | 'remove' | 'skip';
  server: string;
  detail?: string;
}

/** Why a file is left alone. The message never quotes the file. */
export class ConfigError extends Error {}
