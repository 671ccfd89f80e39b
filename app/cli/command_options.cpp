#include "app/cli/command_options.h"

#include "device/card.h"
#include "io/files.h"
#include "render/theme.h"

#include <CLI/CLI.hpp>

#include <format>

namespace warpbench::cli {
namespace {

CLI::Validator notNegative()
{
    return {[](const std::string& text) {
                const bool fits = std::strtod(text.c_str(), nullptr) >= 0;
                return fits ? "" : "it takes a number from 0 up, not " + text;
            },
            ""};
}

void addParameters(CLI::App& parser, const std::vector<Parameter>& parameters, const char* group, Texts& texts)
{
    for (const Parameter& parameter : parameters) {
        const std::string fallback = toText(parameter.defaultValue);
        const std::string help = std::format("{} Takes {}{}.", parameter.help, parameter.accepts(),
                                             fallback.empty() ? "" : "; default " + fallback);
        std::optional<std::string>& text = texts[parameter.key];
        parser
            .add_option_function<std::string>(
                "--" + parameter.key, [&text](const std::string& given) { text = given; }, help)
            ->type_name("VALUE")
            ->group(group);
    }
}

void addFileInput(CLI::App& parser, Options& options)
{
    parser.add_option("FILE", options.file, "The file to read")->type_name("")->required();
    addParameters(parser, allReadParameters(), "READING", options.readOptions);
}

void addProjectInput(CLI::App& parser, Options& options)
{
    parser.add_option("PROJECT", options.file, "A project file")->type_name("")->required();
    parser.add_option("--set", options.assignments, "Change a parameter for this run")
        ->type_name("STEP.PARAMETER=VALUE")
        ->allow_extra_args(false);
}

CLI::Option& addOutput(CLI::App& parser, Options& options, const char* what, const char* help)
{
    PictureSettings& picture = options.picture;
    const auto setSize = [&picture](const std::pair<int, int>& size) { picture.size = {size.first, size.second}; };
    parser.add_option_function<std::pair<int, int>>("--view-size", setSize, "Pixels of drawn views and charts")
        ->type_name("W,H")
        ->delimiter(',')
        ->check(CLI::Range(PictureSettings::shortestSide, PictureSettings::longestSide).description(""));
    parser.add_option("--supersample", picture.supersampling, "Their samples along each side of a pixel")
        ->check(CLI::Range(1, PictureSettings::mostSupersampling))
        ->capture_default_str();
    // Ray tracing has a parameter of this name.
    if (parser.get_option_no_throw("--background") == nullptr) {
        const auto setBackground = [&picture](const std::string& word) {
            picture.background = Background(std::ranges::find(backgroundWords, word) - backgroundWords.begin());
        };
        parser.add_option_function<std::string>("--background", setBackground, "What lies behind pictures")
            ->check(CLI::IsMember(backgroundWords));
    }
    const auto setTheme = [](const std::string& word) { useTheme(word == "light" ? Theme::Light : Theme::Dark); };
    parser.add_option_function<std::string>("--theme", setTheme, "The colours of views and charts")
        ->check(CLI::IsMember({"dark", "light"}));
    parser.add_flag("--host-copy", options.hostCopy, "Draw without CUDA-GL interop");
    return *parser.add_option("-o,--output", options.output, help)->type_name(what);
}

} // namespace

void declareCommon(CLI::App& parser, Options& options)
{
    const auto chooseDevice = [&options](const std::string& word) { options.device = claimDevice(word); };
    parser.add_option_function<std::string>("--device", chooseDevice, "Where kernels run")
        ->type_name("auto|cpu|cuda|cuda:N");
    parser
        .add_option("--timings", options.timings,
                    "Write each kernel's time: a report, a chart (.png) or a Perfetto trace (.json)")
        ->type_name("FILE.csv");
    parser.add_flag("--json", options.json, "Print one JSON object");
    parser.add_flag("--overwrite", options.overwrite, "Let an output replace an input");
}

void declareInfo(CLI::App& parser, Options& options)
{
    addFileInput(parser, options);
}

void declareConvert(CLI::App& parser, Options& options)
{
    addFileInput(parser, options);
    addOutput(parser, options, "OUT", "The file to write; its extension picks the format").required();
}

void declareRun(CLI::App& parser, Options& options)
{
    addProjectInput(parser, options);
    addOutput(parser, options, "FOLDER", "Where the files go").required();
}

void declareReport(CLI::App& parser, Options& options)
{
    addProjectInput(parser, options);
    addOutput(parser, options, "FOLDER", "Where index.html and its files go").required();
}

void declareRender(CLI::App& parser, Options& options)
{
    addProjectInput(parser, options);
    addOutput(parser, options, "OUT", "An MP4, or an image; frames get a number before the extension").required();
    Shot& shot = options.shot;
    parser.add_option("--view", shot.view, "Which of the project's 3D views; 1 is the main one")->type_name("N");
    parser.add_option("--item", shot.item, "The dataset or step to draw; the shown one by default")->type_name("NAME");
    parser.add_option("--vary", shot.varied, "A frame for each value: A,B,C or FROM:TO:STEP or FROM:TO/COUNT")
        ->type_name("STEP.PARAMETER=VALUES")
        ->allow_extra_args(false);
    parser.add_option("--turntable", shot.turntable, "Go once round the subject in this many frames")
        ->type_name("FRAMES")
        ->check(CLI::Range(2, Shot::mostFrames).description(""));
    parser.add_option("--fps", shot.framesPerSecond, "Frames a second of an MP4")
        ->check(CLI::Range(1, Shot::mostFramesPerSecond))
        ->capture_default_str();
}

void declareCompare(CLI::App& parser, Options& options)
{
    addProjectInput(parser, options);
    addOutput(parser, options, "FOLDER", "Write the differences there, as meshes, tables and pictures");
    parser.add_option("--against", options.against, "In place of CUDA: a step's file, or a folder that run wrote")
        ->type_name("[STEP=]FILE|FOLDER")
        ->allow_extra_args(false);
    parser.add_option("--tolerance", options.tolerance.absolute, "The absolute error that passes")
        ->check(notNegative());
    parser.add_option("--relative-tolerance", options.tolerance.relative, "The relative error that passes")
        ->check(notNegative());
    parser.add_option("--ulps", options.tolerance.ulps, "The error in units of the last place that passes")
        ->check(notNegative());
    addParameters(parser, allReadParameters(), "READING", options.readOptions);
}

void declareSweep(CLI::App& parser, Options& options)
{
    addProjectInput(parser, options);
    addOutput(parser, options, "OUT", "The report; an image extension draws its chart");
    SweepPlan& plan = options.sweep;
    parser
        .add_option(
            "--vary", plan.varied,
            "STEP.PARAMETER, block-size or threads, over A,B,C or FROM:TO:STEP, FROM:TO:xFACTOR or FROM:TO/COUNT")
        ->type_name("NAME=VALUES")
        ->allow_extra_args(false);
    parser.add_option("--warm-up", plan.warmUp, "Runs of each value that are not timed")
        ->check(CLI::Range(0, 10'000))
        ->capture_default_str();
    parser.add_option("--repeats", plan.repeats, "Timed runs of each value")
        ->check(CLI::Range(1, 256))
        ->capture_default_str();
    parser.add_option("--report", plan.reported, "Add a result, such as measure.volume; a chart shows the first")
        ->type_name("STEP.QUANTITY")
        ->allow_extra_args(false);
    parser.add_option("--baseline", options.baseline, "Fail where a kernel is slower than in this earlier report")
        ->type_name("FILE.csv");
    parser.add_option("--max-slowdown", options.slowdownPercent, "The slowdown that passes")
        ->type_name("PERCENT")
        ->check(notNegative())
        ->capture_default_str();
}

void declareStep(CLI::App& parser, Options& options, const StepType& type)
{
    addParameters(parser, type.parameters, "PARAMETERS", options.parameters);
    addOutput(parser, options, "OUT",
              "The file to write; its extension picks the format, and an image gets the result's view");
    for (const StepInput& input : type.inputs) {
        if (input.key == "input") {
            addFileInput(parser, options);
        } else {
            parser.add_option("--" + input.key, options.otherInputs[input.key], input.label + " to read")
                ->type_name("FILE")
                ->required(!input.optional);
        }
    }
}

void declareBatch(CLI::App& parser, Options& options, BatchOptions& batch)
{
    addProjectInput(parser, options);
    parser.add_option("FILE", batch.inputs, "Files, or folders of them")->type_name("");
    addOutput(parser, options, "FOLDER", "Where each run gets a folder").required();
    parser.add_option("--replace", batch.replaced, "The dataset that the files stand in for")->type_name("NAME");
    parser.add_option("--vary", batch.varied, "Run for each value: A,B,C or FROM:TO:STEP or FROM:TO/COUNT")
        ->type_name("STEP.PARAMETER=VALUES")
        ->allow_extra_args(false);
    parser.add_option("--write", batch.wanted, "Write only this file, such as voxelize.vox")
        ->type_name("NAME.EXTENSION")
        ->allow_extra_args(false);
    parser.add_option("--shard", batch.shard, "Do only part K of N, counted from 1")->type_name("K/N");
    parser.add_flag("--force", batch.force, "Redo what is finished too");
    parser.add_flag("--keep-camera", batch.keepCamera, "Use the saved camera, and do not frame each file");
}

} // namespace warpbench::cli
