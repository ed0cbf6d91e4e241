packages:
  - packages/*
  - apps/*
  - scripts
  - testing

allowBuilds:
  esbuild: false
minimumReleaseAge: 1440
pmOnFail: ignore
updateNotifier: false
