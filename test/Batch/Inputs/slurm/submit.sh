# Runs hlslspv with the mock sbatch beside this file.
PATH="$(cd "$(dirname "$0")" && pwd):$PATH" exec hlslspv "$@"
