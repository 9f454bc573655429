packages:
  - packages/*
  - apps/*
  - bench
  - examples
  - oracle
  - scripts

# Lets any script run from a fresh clone.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild
