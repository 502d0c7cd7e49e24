/** What a pass can ask to have shown on its primary. */

/** What one of an author's own conditions says. */
export interface ConditionState {
  /** `true` and `false` become `True` and `False`. */
  status: boolean | 'Unknown';
  /** A word in PascalCase. */
  reason: string;
  /** Default: none. */
  message?: string | undefined;
}

/** An Event to record on the primary. */
export interface EventDraft {
  type: 'Normal' | 'Warning';
  reason: string;
  message: string;
  /** Milliseconds after which a lasting Warning is sent again. Default: shortly before it would expire. */
  every?: number | undefined;
}
