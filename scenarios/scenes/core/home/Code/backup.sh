#!/bin/sh
# Keep the seven newest archives of the Documents folder.
set -eu

target="$HOME/Backups"
mkdir -p "$target"
tar -czf "$target/documents-$(date +%F).tar.gz" Documents

ls -t "$target"/*.tar.gz | tail -n +8 | while read -r old; do
    rm -- "$old"
done
