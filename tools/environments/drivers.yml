# Drives Firefox. Debian has the browser but not its driver.
dependencies:
  - geckodriver=0.37.1
