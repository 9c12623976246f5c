/// Reads a batch file in our own format, which docs/user/batch.md describes.
#include "JobList.h"

#include "hlslspv/Basic/Text.h"
#include "hlslspv/Support/Paths.h"
#include "hlslspv/Support/Shell.h"

#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hlslspv::batch {
namespace {

constexpr int64_t FormatVersion = 1;

struct Axis {
  std::string Name;
  /// Without a value, the macro is not defined.
  std::vector<std::optional<std::string>> Values;

  std::string placeholder() const { return "{" + Name + "}"; }
};

} // namespace

static Expected<const json::Object &> objectWith(const json::Value &Value,
                                                 ArrayRef<StringRef> Keys) {
  const json::Object *Object = Value.getAsObject();
  if (!Object)
    return createStringError("expected an object");
  for (StringRef Key : make_first_range(*Object))
    if (!is_contained(Keys, Key))
      return createStringError("unknown key '" + Key + "'; expected one of " +
                               join(Keys, ", "));
  return *Object;
}

static Expected<Arguments> readCommand(const json::Value *Command) {
  Arguments Args;
  json::Path::Root Unused;
  if (std::optional<StringRef> Line =
          Command ? Command->getAsString() : std::nullopt) {
    Args = splitShellWords(*Line);
  } else if (!Command || !json::fromJSON(*Command, Args, Unused)) {
    return createStringError("'command' must be a string or a list of strings");
  }
  return Args;
}

static Expected<Axis> readAxis(StringRef Name, const json::Value &List) {
  if (!clang::isValidAsciiIdentifier(Name))
    return createStringError("the axis '" + Name +
                             "' is not named as a macro can be");
  const json::Array *Values = List.getAsArray();
  if (!Values || Values->empty())
    return createStringError("the axis '" + Name +
                             "' must be a list of values");
  Axis Result{Name.str()};
  for (const json::Value &Value : *Values) {
    if (std::optional<StringRef> Text = Value.getAsString())
      Result.Values.emplace_back(*Text);
    else if (std::optional<int64_t> Number = Value.getAsInteger())
      Result.Values.emplace_back(itostr(*Number));
    else if (Value.getAsNull())
      Result.Values.emplace_back();
    else
      return createStringError("a value of the axis '" + Name +
                               "' must be a string, an integer or null");
  }
  return Result;
}

/// By name, since a JSON object has no order.
static Expected<std::vector<Axis>> readAxes(const json::Value *Given) {
  std::vector<Axis> Axes;
  if (!Given)
    return Axes;
  if (!Given->getAsObject())
    return createStringError("'axes' must be an object");
  for (const auto *Entry : json::sortedElements(*Given->getAsObject()))
    if (Error Failure =
            readAxis(Entry->first, Entry->second).moveInto(Axes.emplace_back()))
      return Failure;
  return Axes;
}

static Error checkOutputNames(const Arguments &Args, ArrayRef<Axis> Axes) {
  for (size_t Index = 0; Index < Args.size(); ++Index) {
    std::optional<StringRef> Name = takeOutputName(Args, Index);
    if (!Name || Name == "-" || Name == nullDevice())
      continue;
    for (const Axis &A : Axes)
      if (A.Values.size() > 1 && !Name->contains(A.placeholder()))
        return createStringError("permutations would overwrite '" + *Name +
                                 "'; put " + A.placeholder() + " in its name");
  }
  return Error::success();
}

static std::string substitute(StringRef Pattern, ArrayRef<Axis> Axes,
                              ArrayRef<size_t> Choices) {
  std::string Text;
  while (!Pattern.empty()) {
    const Axis *Named =
        Pattern[0] != '{' ? Axes.end() : find_if(Axes, [&](const Axis &A) {
          return Pattern.consume_front(A.placeholder());
        });
    if (Named != Axes.end()) {
      Text += Named->Values[Choices[Named - Axes.begin()]].value_or("");
    } else {
      Text += Pattern.front();
      Pattern = Pattern.drop_front();
    }
  }
  return Text;
}

static Arguments expand(const Arguments &Patterns, ArrayRef<Axis> Axes,
                        ArrayRef<size_t> Choices) {
  Arguments Args;
  for (auto [A, Choice] : zip(Axes, Choices))
    if (const std::optional<std::string> &Value = A.Values[Choice])
      Args.push_back("-D" + A.Name + "=" + *Value);
  for (StringRef Pattern : Patterns)
    Args.push_back(substitute(Pattern, Axes, Choices));
  return Args;
}

static Expected<JobFamily> readJob(const json::Value &Value, StringRef Folder) {
  Expected<const json::Object &> Job =
      objectWith(Value, {"command", "directory", "axes"});
  if (!Job)
    return Job.takeError();
  if (Job->get("directory") && !Job->getString("directory"))
    return createStringError("'directory' must be a string");
  Arguments Patterns;
  std::vector<Axis> Axes;
  if (Error Failure = readCommand(Job->get("command")).moveInto(Patterns))
    return Failure;
  if (Error Failure = readAxes(Job->get("axes")).moveInto(Axes))
    return Failure;
  if (Error Failure = checkOutputNames(Patterns, Axes))
    return Failure;

  JobFamily Family{
      absolutePath(Folder, Job->getString("directory").value_or("."))};
  for (const Axis &A : Axes)
    Family.AxisSizes.push_back(A.Values.size());
  Family.Expand = std::bind_front(expand, std::move(Patterns), std::move(Axes));
  return Family;
}

Expected<std::vector<JobFamily>> readJSONJobs(StringRef Text,
                                              StringRef Folder) {
  Expected<json::Value> Root = parseJSON(Text);
  if (!Root)
    return createStringError("invalid JSON: " + toString(Root.takeError()));
  if (!Root->getAsObject() ||
      Root->getAsObject()->getInteger("version") != FormatVersion)
    return createStringError("expected an object with \"version\": " +
                             Twine(FormatVersion));
  Expected<const json::Object &> Batch = objectWith(*Root, {"version", "jobs"});
  if (!Batch)
    return Batch.takeError();
  const json::Array *Jobs = Batch->getArray("jobs");
  if (!Jobs)
    return createStringError("'jobs' must be a list");
  std::vector<JobFamily> Families;
  for (auto [Index, Job] : enumerate(*Jobs))
    if (Error Failure = readJob(Job, Folder).moveInto(Families.emplace_back()))
      return createStringError("job " + Twine(Index + 1) + ": " +
                               toString(std::move(Failure)));
  return Families;
}

} // namespace hlslspv::batch
