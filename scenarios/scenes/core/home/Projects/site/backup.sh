#!/bin/sh
# Pack the site into one archive.
set -eu

mkdir -p archive
tar -czf archive/site.tar.gz theme.css server.ini
echo "Backup finished"
