#!/bin/sh
# Packages start and enable services through the commands of this folder, which
# tools/install-packages puts first on their PATH. This one starts nothing.
exit 0
