FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# The second step gathers the command and what it needs at run time, without the build tools.
RUN node scripts/build.mjs \
  && npx -y "$(node -p 'require("./package.json").packageManager')" \
    --filter weblode deploy --legacy --prod /app

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN chmod +x /app/dist/weblode.js \
  && ln -s /app/dist/weblode.js /usr/local/bin/weblode \
  && install -d -o node -g node /data
USER node
# Without --db or WEBLODE_DB, the SQLite file is made here.
WORKDIR /data
EXPOSE 9998
ENTRYPOINT ["weblode"]
CMD ["--help"]
