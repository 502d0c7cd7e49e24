import {
  SpanStatusCode,
  trace,
  type Attributes,
  type ProxyTracerProvider,
  type Span,
} from '@opentelemetry/api';

/** Runs `work` in the span that `describe` names. With no OpenTelemetry SDK loaded, there is no span and no cost. */
export function traced<T>(
  describe: () => [name: string, attributes: Attributes],
  work: (span?: Span) => Promise<T>,
): Promise<T> {
  // The API hands out a proxy, which has a delegate once an SDK has registered itself.
  const tracer = (trace.getTracerProvider() as ProxyTracerProvider).getDelegateTracer('windlass');
  if (!tracer) return work();
  const [name, attributes] = describe();
  return tracer.startActiveSpan(name, { attributes }, async (span) => {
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
export function markFailed(span: Span | undefined): void {
  span?.setStatus({ code: SpanStatusCode.ERROR });
}
