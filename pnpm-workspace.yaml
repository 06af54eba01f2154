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
  # Fastify's; later versions need Node 22. The server depends on this one so that npm picks it too.
  light-my-request: 6.6.0
