packages:
  - packages/*
  - apps/*
  - bench
  - examples
  - oracle

# Lets any script run from a fresh clone.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild
