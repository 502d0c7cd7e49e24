import { controller, Secret, type Operator } from '@windlass/runtime';
import { Widget } from '../widget.ts';

const widgets = controller(Widget, (workflow) => {
  workflow.owns('Secret', Secret, {
    desired: ({ primary }) => Secret.of({ stringData: { greeting: primary.spec.greeting } }),
  });
});

export const operator: Operator = { name: 'bench', controllers: [widgets] };
