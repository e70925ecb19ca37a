import { randomBytes } from 'node:crypto';
import { captured } from './captured';
import { ROLE_IDS } from './dialects';

const invalid = (field, text) =>
  Response.json({ message: 'The given data was invalid.', errors: { [field]: [text] } }, { status: 422 });

const roleFor = (id) => Object.keys(ROLE_IDS).find((role) => ROLE_IDS[role] === id);

export function peopleRoutes({ users, branches, tokens, notifications }, dialect) {
  const named = (rows, { name = '' }) => rows.filter((row) => row.name.toLowerCase().includes(name.toLowerCase()));
  const matching = ({ query }) =>
    named(users, query).filter((user) => query.branch_id?.split(',').includes(String(user.branch_id)) ?? true);
  const present = ({ password: _, role, ...user }) => ({ ...user, ...dialect.roles(role) });
  const forPicker = ({ id, name, branch_id }) => ({ id, name, branch_name: branches[branch_id - 1].name });
  const withUsers = (branch) => ({
    ...branch,
    users: users.filter((user) => user.branch_id === branch.id).map(present),
  });
  const ownNotifications = ({ user }) => notifications.filter(({ user_id }) => user_id === user.id);

  function markRead(request) {
    for (const notification of ownNotifications(request)) {
      if (!request.id || request.id === notification.id) notification.read_at = dialect.instant(Date.now());
    }
    return dialect.saved();
  }

  function hire({ role_id, device_name: _, ...user }) {
    if (users.some(({ email }) => email === user.email)) return invalid('email', 'The email has already been taken.');
    return dialect.saved(users.push({ ...user, id: users.length + 1, role: roleFor(role_id) }));
  }

  return {
    'POST /login'({ body }) {
      const user = users.find(({ email, password }) => email === body.email && password === body.password);
      if (user?.status !== 'active') return invalid('email', 'The provided credentials are incorrect.');
      const token = `${user.id}|${randomBytes(20).toString('hex')}`;
      tokens.set(token, user);
      return { data: { token } };
    },
    'POST /logout': ({ token }) => tokens.delete(token) && dialect.saved(),
    'GET /me': ({ user }) => dialect.one({ ...present(user), branch: branches[user.branch_id - 1] }),
    'POST /password/email': ({ body }) =>
      users.some(({ email }) => email === body.email)
        ? dialect.saved()
        : Response.json({ error: "We can't find a user with that email address." }, { status: 400 }),
    'POST /password/reset': ({ body }) =>
      body.token === 'mailed' ? dialect.saved() : invalid('email', "We can't find a user with that email address."),

    'GET /notifications': (request) => dialect.page(ownNotifications(request), request),
    'GET /notifications/unread/count': (request) => ({
      unread_count: ownNotifications(request).filter(({ read_at }) => !read_at).length,
    }),
    'POST /notifications/{id}/read': markRead,
    'POST /notifications/read/all': markRead,

    'GET /branches': (request) => dialect.page(named(branches, request.query).map(withUsers), request),
    'GET /branches/{id}': ({ id }) => (branches[id - 1] ? dialect.one(branches[id - 1]) : captured('404-model')),
    'POST /branches'({ body: { name, is_processing, manager_name, manager_email, manager_password } }) {
      const branch_id = branches.push({ id: branches.length + 1, name, is_processing });
      const manager = { name: manager_name, email: manager_email, password: manager_password };
      hire({ ...manager, branch_id, status: 'active', role_id: ROLE_IDS.manager });
      return dialect.saved(branch_id);
    },
    'GET /users': (request) => dialect.page(matching(request).map(present), request),
    'GET /users/{id}': ({ id }) => (users[id - 1] ? dialect.one(present(users[id - 1])) : captured('404-model')),
    'POST /users': ({ body }) => hire(body),
    // It trusts what it is sent, so a wrong role_id or a blank password does its harm.
    'PUT /users/{id}'({ id, body: { role_id, device_name: _, ...changes } }) {
      return dialect.saved(Object.assign(users[id - 1], changes, role_id && { role: roleFor(role_id) }).id);
    },
    'GET /assignee': (request) =>
      dialect.page(
        matching(request)
          .filter((user) => branches[user.branch_id - 1].is_processing)
          .map(forPicker),
        request,
      ),
    'GET /agent': (request) => dialect.page(matching(request).map(forPicker), request),
  };
}
