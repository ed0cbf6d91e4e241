/** Why a file is left alone. The message never quotes the file. */
export class ConfigError extends Error {}
