// An operator whose Widget owns as many Secrets as its greeting says.
import { controller, runOperator, Secret } from '@windlass/runtime';
import { Widget } from '../widget.ts';

const widgets = controller(Widget, (workflow) => {
  workflow.ownsEach('Secrets', Secret, {
    items: ({ primary }) => Array.from({ length: Number(primary.spec.greeting) }, (_, index) => index),
    name: (index, { metadata }) => `${metadata.name}-${index}`,
    desired: ({ item }) => Secret.of({ stringData: { token: `token-of-number-${item}` } }),
  });
});

await runOperator({ name: 'bench', controllers: [widgets] });
