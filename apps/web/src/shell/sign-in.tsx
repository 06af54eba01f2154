import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { refreshAll } from '../api/cache.js';
import { request } from '../api/request.js';
import { Field, Form } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Failure } from '../components/states.js';

export function SignIn(): ReactNode {
  const signIn = useMutation({
    mutationFn: (token: string) => request('session', { body: { token } }),
    onSuccess: refreshAll,
  });
  return (
    <Form className="card stack" onSubmit={({ token }) => signIn.mutate(token)}>
      <img src="icon.svg" alt="" width="40" height="40" />
      <Heading title="Sign in">
        Enter the token that this server was given with <code>--token</code> or{' '}
        <code>WEBLODE_TOKEN</code>.
      </Heading>
      <Field
        label="Token"
        name="token"
        type="password"
        autoComplete="current-password"
        value=""
        required
        autoFocus
      />
      <Failure error={signIn.error} />
      <button type="submit" className="primary">
        Sign in
      </button>
    </Form>
  );
}
