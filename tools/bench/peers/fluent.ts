// kubernetes-fluent-client's watchers, feeding two maps.
import { GenericKind, K8s, kind, RegisterKind } from 'kubernetes-fluent-client';
import {
  greetingOf,
  managedBy,
  secretOf,
  statusOf,
  widgetKind,
  type Widget as WidgetBody,
} from '../contenders/bodies.ts';
import { keyedQueue, keyOf } from './keyed-queue.ts';

// It finds a kind by the name of its class, which bundling changes for the built-in ones.
class OwnedSecret extends kind.Secret {}
class Widget extends GenericKind {}
RegisterKind(OwnedSecret, { group: '', version: 'v1', kind: 'Secret' });
RegisterKind(Widget, widgetKind);

const widgets = new Map<string, Widget>();
const secrets = new Map<string, OwnedSecret>();

async function reconcile(key: string): Promise<void> {
  const widget = widgets.get(key) as WidgetBody | undefined;
  if (!widget) return;
  if (secrets.get(key)?.data?.greeting !== greetingOf(widget)) {
    await K8s(OwnedSecret).Apply(secretOf(widget), { force: true });
  }
  if (widget.status?.observedGeneration !== widget.metadata.generation) {
    await K8s(Widget).PatchStatus({ metadata: widget.metadata, status: statusOf(widget) });
  }
}

const add = keyedQueue(reconcile);

function keepIn<T extends GenericKind>(cache: Map<string, T>): (object: T, phase: string) => void {
  return (object, phase) => {
    if (phase === 'DELETED') cache.delete(keyOf(object));
    else cache.set(keyOf(object), object);
    add(keyOf(object));
  };
}

await K8s(OwnedSecret).WithLabel(managedBy.key, managedBy.value).Watch(keepIn(secrets)).start();
await K8s(Widget).Watch(keepIn(widgets)).start();
