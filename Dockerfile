ARG NODE_VERSION=22

# The full image has a compiler, in case Node 20's SQLite cannot be downloaded.
FROM node:${NODE_VERSION}-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
# Without scripts, because `prepare` needs the sources, and this layer should outlast a change to them.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY bin/prepare-sqlite.mjs bin/run-quietly.mjs bin/
RUN node --eval "import('./bin/prepare-sqlite.mjs').then(({ prepareSqlite }) => prepareSqlite())"
COPY . .
RUN npm run build && rm -rf .next/cache && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:${NODE_VERSION}-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/next.config.mjs ./
COPY --from=build /app/bin/*.mjs bin/
COPY --from=build /app/public public
COPY --from=build /app/dist dist
COPY --from=build /app/.next .next
RUN ln -s /app/bin/loan-portal.mjs /usr/local/bin/loan-portal && install -d -o node -g node -m 700 /data

ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data MALLOC_ARENA_MAX=2
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["loan-portal"]
CMD ["start"]
