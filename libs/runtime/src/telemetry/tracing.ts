import { SpanStatusCode, trace, type Attributes, type Span } from '@opentelemetry/api';

/** Runs `work` in a span. With no OpenTelemetry SDK loaded, the span does nothing. */
export function traced<T>(
  name: string,
  attributes: Attributes,
  work: (span: Span) => Promise<T>,
): Promise<T> {
  return trace.getTracer('windlass').startActiveSpan(name, { attributes }, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      markFailed(span);
      throw error;
    } finally {
      span.end();
    }
  });
}

/** The error itself stays out of the span, because nothing has redacted it yet. */
export function markFailed(span: Span): void {
  span.setStatus({ code: SpanStatusCode.ERROR });
}
