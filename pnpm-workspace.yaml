packages:
  - packages/*
  - apps/*
  - tools/*

engineStrict: true

# Everything we use ships prebuilt, so no dependency may run an install script.
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - esbuild
  - msgpackr-extract
  - tesseract.js

overrides:
  # Fastify's and the MCP SDK's; later versions need Node 22. The server depends on these so that npm
  # picks them too.
  "@hono/node-server": 1.19.20
  light-my-request: 6.6.0
