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

# It comes with its binaries, and needs no compiler.
ignoredBuiltDependencies:
  - node-pty

# AlaSQL, a rival in the benchmarks, would bring all of React Native with it.
ignoredOptionalDependencies:
  - react-native-fs
