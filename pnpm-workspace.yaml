packages:
  - packages/*
  - apps/*
  - testing

allowBuilds:
  esbuild: false
minimumReleaseAge: 1440
pmOnFail: ignore
updateNotifier: false
