/**
 * For Jest's `testEnvironment`. Jest skips `afterAll` in a spec file that throws while it loads, or in which `-t` picks no
 * test. It would then wait for ever for the servers and operators that the file has started, so we stop them here.
 */
import { TestEnvironment } from 'jest-environment-node';

export default class KitEnvironment extends TestEnvironment {
  override async teardown(): Promise<void> {
    const stopEverything = Reflect.get(this.global, Symbol.for('windlass.stopEverything')) as
      (() => Promise<void>) | undefined;
    await stopEverything?.();
    await super.teardown();
  }
}
