import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { context, trace } from '@opentelemetry/api';
import { BasicTracerProvider, type SpanProcessor } from '@opentelemetry/sdk-trace-base';
import { runOperator } from '@windlass/runtime';
import { operator } from './traced.ts';

const logSpans: SpanProcessor = {
  onStart: () => undefined,
  onEnd(span) {
    const { name, attributes, parentSpanContext } = span;
    const ids = { id: span.spanContext().spanId, parent: parentSpanContext?.spanId };
    console.log(JSON.stringify({ msg: 'Span', name, attributes, ...ids }));
  },
  forceFlush: () => Promise.resolve(),
  shutdown: () => Promise.resolve(),
};

context.setGlobalContextManager(new AsyncLocalStorageContextManager());
trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [logSpans] }));
await runOperator(operator);
