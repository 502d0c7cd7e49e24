/** The Secret is the source of truth, and Ready means that it logs in. */
import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import type { Rig } from '../rig.ts';

/** All that could end a string, a URL's user part or a template. */
const awkward = `telltale'"\\ \\' @#*()/:?%41 {{uri}} $& -- ü密码🔑\\ \n`;

export function passwords(rig: Rig): void {
  const { server, subject, operator } = rig;
  const { maxPasswordBytes = 1024, hasOverlap = true } = subject;

  test.concurrent(
    'a resource without a spec gets a Secret that logs in, with the CA, and no Event',
    async () => {
      const shop = await rig.tenant();
      const keys = await shop.provision();
      await shop.expectInUse(keys);
      expect(keys['ca.crt']?.trim()).toBe(server.ca.trim());
      expect(await shop.ready()).toMatchObject({
        spec: { deletionPolicy: 'Retain' },
        status: {
          [subject.accountField]: keys.username,
          secretName: shop.secretName,
          serverId: expect.any(String),
        },
      });
      expect(await shop.reasons()).toEqual([]);
    },
  );

  test.concurrent(
    'a template adds keys, wins over the CA, and takes its keys along when it goes',
    async () => {
      const shop = await rig.tenant();
      const keys = await shop.provision({
        secretTemplate: { PAIR: '{{ username }}:{{password}}', 'ca.crt': 'ours' },
      });
      const { PAIR, ...standard } = keys;
      expect([PAIR, keys['ca.crt']]).toEqual([`${keys.username}:${keys.password}`, 'ours']);
      await shop.edit({ secretTemplate: null });
      await shop.ready();
      expect(await shop.keys()).toEqual({ ...standard, 'ca.crt': expect.stringContaining('CERTIFICATE') });
    },
  );

  test.concurrent.each([
    ['quotes and other scripts', awkward],
    ['the look of a hash', '{SSHA}dGVsbHRhbGUgdGhhdCBpcyBubyBoYXNo'],
    ['the greatest length', 'ü'.repeat(maxPasswordBytes / 2)],
  ])('a password with %s works, ends all earlier ones at once, and stays secret', async (_, password) => {
    const shop = await rig.tenant();
    const first = await shop.provision({ secretTemplate: { COPY: '{{password}}' } });
    const second = await shop.rotate();

    await shop.setKeys({ password });
    await shop.until({ ...first, password }, 'works');
    const resource = await shop.check();
    expect(await shop.logins(first, second)).toEqual([false, false]);
    expect(await shop.keys()).toMatchObject({ password, COPY: password });
    expect(await shop.keys()).not.toHaveProperty('old-password');

    await shop.until(await shop.rotate(), 'works');
    expect(await server.canLogIn({ ...first, password })).toBe(hasOverlap);
    const { metadata } = await shop.namespace.get(Secret, shop.secretName);
    const events = await shop.namespace.events(shop.kind, shop.name);
    const shown = operator.output + JSON.stringify([metadata, events, resource, await shop.onServer(first)]);
    for (const text of [first.password, second.password, password.slice(0, 8)])
      expect(shown).not.toContain(text);
  });

  test.concurrent('a deleted Secret is replaced by one that works, and its passwords end', async () => {
    const shop = await rig.tenant();
    const first = await shop.provision();
    const second = await shop.rotate();
    await shop.namespace.delete(Secret, shop.secretName);
    expect(await shop.event('PasswordReplaced')).toMatchObject({ type: 'Warning' });
    const third = await shop.keys();
    expect(await shop.logins(first, second, third)).toEqual([false, false, true]);
    expect(Object.keys(third)).toEqual(Object.keys(first));
  });

  test.concurrent.each([
    ['empty', ''],
    [`over ${maxPasswordBytes} bytes`, 'x'.repeat(maxPasswordBytes + 1)],
  ])('a password that is %s is refused, and the last one keeps working', async (problem, password) => {
    const shop = await rig.tenant();
    const keys = await shop.provision({ secretTemplate: { COPIES: '{{password}}'.repeat(300) } });
    await shop.setKeys({ password });
    await shop.shows('InvalidSpec', problem);
    expect(await shop.logins(keys, { ...keys, password })).toEqual([true, false]);
    expect(await shop.keys()).toEqual({ ...keys, password });

    await shop.setKeys({ password: null });
    await shop.expectInUse();
  });

  test.concurrent('a password that is changed on the server is set back', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision();
    const other = { ...keys, password: 'by hand' };
    await server.setPassword(other);
    await shop.touch();
    await shop.event('PasswordSet');
    expect(await shop.logins(other, keys)).toEqual([false, true]);
    await shop.expectInUse(keys);
  });

  test.concurrent('an edit of the names in a Secret that the resource owns is only drift', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision();
    await shop.namespace.patch(Secret, shop.secretName, {
      metadata: { annotations: { 'windlass.dev/server-id': 'another' } },
      stringData: { username: 'root', ...(subject.data && { [subject.data.key]: 'other' }) },
    });
    await shop.namespace.eventually(async () => expect(await shop.keys()).toEqual(keys));
    expect(await shop.reasons()).not.toContain('Conflict');
  });

  if (!server.expire) return;

  test.concurrent('a password that has expired is replaced, and does not come back', async () => {
    const shop = await rig.tenant();
    const old = await shop.provision();
    await server.expire?.(old);
    await shop.touch();
    await shop.expectInUse(await shop.nextKeys(old.password));
    expect(await server.canLogIn(old)).toBe(false);
  });
}
