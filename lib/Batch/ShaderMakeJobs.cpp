/// Reads the .cfg files of NVIDIA's ShaderMake, and names outputs as it does.
#include "JobList.h"

#include "hlslspv/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;
namespace path = llvm::sys::path;

namespace hlslspv::batch {
namespace {

/// The values of a line's options, by the letter of each.
class LineOptions {
public:
  /// Returns what is wrong with \p Words, or nothing.
  std::string read(ArrayRef<std::string> Words);
  Arguments command(const BatchOptions &Opts) const;

private:
  ArrayRef<std::string> all(char Letter) const {
    auto Given = Values.find(Letter);
    return Given == Values.end() ? ArrayRef<std::string>()
                                 : ArrayRef(Given->second);
  }
  std::string last(char Letter, StringRef Default = "") const {
    return all(Letter).empty() ? Default.str() : all(Letter).back();
  }
  std::string outputName() const;

  std::string Source;
  std::optional<uint32_t> Level;
  std::map<char, Arguments> Values;
};

/// A line cut at its braces. Plain text is a piece with one alternative.
using Pattern = std::vector<std::vector<std::string>>;

/// Tracks `#if` and its relatives.
class Conditions {
public:
  explicit Conditions(ArrayRef<std::string> Defines) : Defines(Defines) {}

  /// Returns whether \p Line is a directive.
  Expected<bool> apply(StringRef Line);
  bool areMet() const { return !is_contained(Open, false); }

private:
  ArrayRef<std::string> Defines;
  SmallVector<bool> Open;
};

/// Options without a short form get a letter that no line can spell.
constexpr char SpirvOptions = 1, DxilOptions = 2;
constexpr std::pair<char, StringLiteral> OptionNames[] = {
    {'T', "--profile"},
    {'E', "--entryPoint"},
    {'D', "--define"},
    {'O', "--optimization"},
    {'o', "--output"},
    {'s', "--outputSuffix"},
    {'m', "--shaderModel"},
    {SpirvOptions, "--compilerOptionsSPIRV"},
    {DxilOptions, "--compilerOptionsDXIL"}};

} // namespace

/// Double quotes keep spaces, and a backslash is an ordinary character.
static Arguments splitWords(StringRef Line) {
  Arguments Words(1);
  bool InQuotes = false;
  for (char C : Line) {
    if (C == '"')
      InQuotes = !InQuotes;
    else if (InQuotes || !isSpace(C))
      Words.back() += C;
    else
      Words.emplace_back();
  }
  erase(Words, "");
  return Words;
}

std::string LineOptions::read(ArrayRef<std::string> Words) {
  if (!Words.empty())
    Source =
        path::convert_to_slash(Words.consume_front(), path::Style::windows);
  while (!Words.empty()) {
    StringRef Word = Words.consume_front();
    bool IsLong = Word.starts_with("--");
    auto [Name, Joined] = IsLong
                              ? Word.split('=')
                              : std::pair(Word.take_front(2), Word.substr(2));
    const auto *Option = find_if(OptionNames, [&](const auto &Known) {
      return Name == Known.second || Name == std::string{'-', Known.first};
    });
    if (Option == std::end(OptionNames))
      return "unknown option '" + Word.str() + "'";
    if (Joined.empty() && Words.empty())
      return "'" + Word.str() + "' needs a value";
    Values[Option->first].push_back(Joined.empty() ? Words.consume_front()
                                                   : Joined.str());
  }
  for (const std::string &Text : all('O')) {
    int64_t Number = 0;
    if (StringRef(Text).getAsInteger(/*Radix=*/0, Number))
      return "'-O' needs a number, not '" + Text + "'";
    Level = Number;
  }
  return all('T').empty() ? "no profile; give one with -T, as in '-T ps'" : "";
}

std::string LineOptions::outputName() const {
  StringRef Inside = Source;
  while (Inside.consume_front("../") || Inside.consume_front("/")) {
  }
  SmallString<128> Name(
      path::convert_to_slash(last('o'), path::Style::windows));
  path::append(Name, Name.empty() ? path::parent_path(Inside) : "",
               path::stem(Inside));
  if (last('E', "main") != "main")
    Name += "_" + last('E');
  Name += last('s');
  if (Arguments Defines = all('D').vec(); !Defines.empty()) {
    sort(Defines);
    uint64_t Hash = std::hash<std::string>()(join(Defines, " "));
    Name += "_" + utohexstr(Lo_32(Hash) ^ Hi_32(Hash), /*LowerCase=*/false,
                            /*Width=*/8);
  }
  return std::string(Name) + ".spirv";
}

Arguments LineOptions::command(const BatchOptions &Opts) const {
  constexpr uint32_t HighestLevel = 3, GlobalLevel = 255;
  std::string Model = last('m', "6_5");
  Arguments Args = {Source, "-T", last('T') + "_" + Model, "-E",
                    last('E', "main")};
  if (Model != "6_0" && Model != "6_1")
    Args.emplace_back("-enable-16bit-types");
  if (Level && *Level != GlobalLevel)
    Args.push_back("-O" + utostr(std::min(*Level, HighestLevel)));
  for (const std::string &Define : all('D'))
    Args.push_back("-D" + Define);
  // The global definition of a macro wins over the line's.
  append_range(Args, defineFlags(Opts.SharedDefines));
  for (StringRef Flags : all(SpirvOptions))
    append_range(Args, splitWords(Flags));
  append_range(Args,
               Arguments{"-Fo", absolutePath(Opts.BuildFolder, outputName())});
  return Args;
}

/// ShaderMake looks for each directive anywhere in the line, in this order.
/// `#ifdef` compares all the rest with the whole of each `-D`, value included.
Expected<bool> Conditions::apply(StringRef Line) {
  if (!Line.contains('#'))
    return false;
  SmallVector<StringRef> Words;
  SplitString(Line, Words);
  std::string Joined = join(Words, " ");
  Line = Joined;
  if (Line.contains("#ifdef")) {
    Open.push_back(is_contained(Defines, Line.split("#ifdef").second.ltrim()));
  } else if (Line.contains("#if 1") || Line.contains("#if 0")) {
    Open.push_back(Line.contains("#if 1"));
  } else if (Line.contains("#endif") || Line.contains("#else")) {
    bool IsEnd = Line.contains("#endif");
    if (Open.empty())
      return createStringError(Twine(IsEnd ? "#endif" : "#else") +
                               " without #if");
    if (IsEnd)
      Open.pop_back();
    else
      Open.back() = !Open.back();
  } else if (Line.starts_with("#") && areMet()) {
    return createStringError(
        "expected #ifdef NAME, #if 0, #if 1, #else or #endif");
  } else {
    return false;
  }
  return true;
}

static Expected<Pattern> cutAtBraces(StringRef Line) {
  Pattern Pieces;
  while (Line.contains('{')) {
    auto [Before, Rest] = Line.split('{');
    auto [Inside, After] = Rest.split('}');
    if (!Rest.contains('}') || Inside.contains('{'))
      return createStringError("'{' without '}'");
    Pieces.push_back({Before.str()});
    std::vector<std::string> &Alternatives = Pieces.emplace_back();
    for (StringRef Value : split(Inside, ','))
      Alternatives.push_back(Value.trim().str());
    if (Alternatives.empty())
      return createStringError("'{}' has no values");
    Line = After;
  }
  Pieces.push_back({Line.str()});
  return Pieces;
}

static Arguments chosenWords(const Pattern &Pieces, ArrayRef<size_t> Choices) {
  std::string Line;
  for (auto [Alternatives, Choice] : zip(Pieces, Choices))
    Line += Alternatives[Choice];
  return splitWords(Line);
}

static Expected<JobFamily> readLine(StringRef Line, StringRef Folder,
                                    const BatchOptions &Opts) {
  Pattern Pieces;
  if (Error Failure = cutAtBraces(Line).moveInto(Pieces))
    return Failure;
  JobFamily Family{Folder.str()};
  // Each alternative is tried once, since there may be too many combinations.
  std::vector<size_t> Choices(Pieces.size());
  for (auto [Alternatives, Choice] : zip(Pieces, Choices)) {
    Family.AxisSizes.push_back(Alternatives.size());
    for (Choice = 0; Choice < Alternatives.size(); ++Choice)
      if (std::string Fault = LineOptions().read(chosenWords(Pieces, Choices));
          !Fault.empty())
        return createStringError(Fault);
    Choice = 0;
  }
  Family.Expand = [Pieces, &Opts](ArrayRef<size_t> Chosen) {
    LineOptions Options;
    Arguments Words = chosenWords(Pieces, Chosen);
    // The compiler refuses what only a combination gets wrong.
    return Options.read(Words).empty() ? Options.command(Opts) : Words;
  };
  return Family;
}

Expected<std::vector<JobFamily>>
readShaderMakeJobs(StringRef Text, StringRef Folder, const BatchOptions &Opts) {
  std::vector<JobFamily> Families;
  Conditions Blocks(Opts.SharedDefines);
  auto Read = [&](StringRef Line) -> Error {
    if (Line.empty() || Line.starts_with("//"))
      return Error::success();
    Expected<bool> IsDirective = Blocks.apply(Line);
    if (!IsDirective || *IsDirective || !Blocks.areMet())
      return IsDirective.takeError();
    return readLine(Line, Folder, Opts).moveInto(Families.emplace_back());
  };
  SmallVector<StringRef> Lines;
  Text.split(Lines, Text.contains('\n') ? '\n' : '\r');
  for (auto [Index, Line] : enumerate(Lines))
    if (Error Failure = Read(Line.trim()))
      return createStringError("line " + Twine(Index + 1) + ": " +
                               toString(std::move(Failure)));
  return Families;
}

} // namespace hlslspv::batch
