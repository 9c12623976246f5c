# A script that turns the file JOBS into the compilation database OUTPUT. Each line of JOBS is a
# list: the working folder, the source, and the command. It runs in the build, because only then
# are generator expressions text that can be escaped.

file(READ "${JOBS}" text)
string(REGEX REPLACE "([\\\"])" "\\\\\\1" text "${text}")
string(REPLACE "\t" "\\t" text "${text}")
string(REGEX REPLACE "([^;\n]*);([^;\n]*);([^\n]*)\n"
  ",\n  {\"directory\": \"\\1\", \"file\": \"\\2\", \"arguments\": [\"\\3\"]}" text "${text}")
string(REGEX REPLACE ";+" "\", \"" text "${text}")
string(SUBSTRING "${text}" 1 -1 text)
file(WRITE "${OUTPUT}" "[${text}\n]\n")
