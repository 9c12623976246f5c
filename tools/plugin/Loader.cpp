/// What `-fplugin=` names. Another version of Clang lacks symbols that the real
/// plugin needs, and could not even load it to be told so. This one needs a
/// single function, which all versions have.
#include "hlslspv/Support/SharedLibrary.h"

#include "clang/Basic/Version.h"

#include <cstdio>
#include <cstdlib>

[[noreturn]] static void fail(const std::string &Reason) {
  std::fprintf(stderr, "hlslspv: error: %s\n", Reason.c_str());
  std::_Exit(1);
}

[[gnu::constructor]] static void loadPlugin() {
  const std::string Major = CLANG_VERSION_MAJOR_STRING;
  std::string Host = clang::getClangFullVersion();
  if (Host.find("clang version " + Major + ".") == std::string::npos)
    fail("this plugin needs Clang " + Major + ", but was loaded by " + Host);
  // This library's run path is its own folder.
  std::string Failure;
  if (!hlslspv::SharedLibrary::load(
          hlslspv::sharedLibraryFileName("hlslspv-clang"), Failure))
    fail(Failure);
}
