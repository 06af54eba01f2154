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
  # Later versions need Node 22.
  light-my-request: 6.6.0
