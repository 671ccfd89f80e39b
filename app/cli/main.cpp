#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/reference.h"
#include "core/error.h"
#include "core/text.h"
#include "device/card.h"
#include "io/files.h"
#include "project/catalogue.h"
#include "render/theme.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

#include <clocale>
#include <format>
#include <iostream>

namespace warpbench::cli {
namespace {

class CommandLine {
public:
    CommandLine()
    {
        m_parser.set_version_flag("--version", WARPBENCH_VERSION);
        m_parser.footer("Exit status: 0 done, 1 failed or different, 2 wrong usage, 3 not run (no GPU, or nothing to "
                        "compare with).");
        // Unknown words are reported below, with a suggestion.
        m_parser.allow_extras();
        m_parser.require_subcommand(0, 1);

        addFileInput(addCommand("info", "Prints the facts of a mesh, volume, table or project.", info));
        CLI::App& converting = addCommand("convert", "Writes a file in another format, or draws it.", convert);
        addFileInput(converting);
        addOutput(converting, "OUT", "The file to write; its extension picks the format").required();
        addBatch();
        for (const StepType& type : catalogue()) {
            addStep(type);
        }
        CLI::App& running = addCommand("run", "Runs a project, and writes its pictures and reports.", run);
        addProjectInput(running);
        addOutput(running, "FOLDER", "Where the files go").required();
        addRender();
        CLI::App& reporting = addCommand("report", "Writes every picture and CSV, and a page that shows them.", report);
        addProjectInput(reporting);
        addOutput(reporting, "FOLDER", "Where index.html and its files go").required();
        addCompare();
        addSweep();
        m_commands[m_parser.add_subcommand("reference", "Prints every step's parameters as Markdown.")] =
            [](const Options& /*options*/) {
                std::cout << stepReference();
                return 0;
            };
    }

    int execute(int argc, char** argv)
    {
        try {
            m_parser.parse(argc, argv);
        } catch (const CLI::Success& request) {
            return m_parser.exit(request);
        } catch (const CLI::ParseError& error) {
            refuseUnknownWords();
            throw Error(std::string(error.what()) + "; see --help", Error::Kind::Usage);
        }
        refuseUnknownWords();
        if (m_parser.get_subcommands().empty()) {
            std::cerr << m_parser.help();
            throw Error("no command was given", Error::Kind::Usage);
        }
        return m_commands.at(m_parser.get_subcommands().front())(m_options);
    }

private:
    using Command = std::function<int(const Options&)>;

    CLI::App& addCommand(const std::string& name, const std::string& help, Command command)
    {
        CLI::App& parser = *m_parser.add_subcommand(name, help);
        m_commands[&parser] = std::move(command);
        const auto chooseDevice = [this](const std::string& word) { m_options.device = claimDevice(word); };
        parser.add_option_function<std::string>("--device", chooseDevice, "Where kernels run")
            ->type_name("auto|cpu|cuda|cuda:N");
        parser
            .add_option("--timings", m_options.timings,
                        "Write each kernel's time: a report, a chart (.png) or a Perfetto trace (.json)")
            ->type_name("FILE.csv");
        parser.add_flag("--json", m_options.json, "Print one JSON object");
        parser.add_flag("--overwrite", m_options.overwrite, "Let an output replace an input");
        return parser;
    }

    static void addParameters(CLI::App& parser, const std::vector<Parameter>& parameters, const char* group,
                              Texts& texts)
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

    void addFileInput(CLI::App& parser)
    {
        parser.add_option("FILE", m_options.file, "The file to read")->type_name("")->required();
        addParameters(parser, allReadParameters(), "READING", m_options.readOptions);
    }

    void addProjectInput(CLI::App& parser)
    {
        parser.add_option("PROJECT", m_options.file, "A project file")->type_name("")->required();
        parser.add_option("--set", m_options.assignments, "Change a parameter for this run")
            ->type_name("STEP.PARAMETER=VALUE")
            ->allow_extra_args(false);
    }

    CLI::Option& addOutput(CLI::App& parser, const char* what, const char* help)
    {
        PictureSettings& picture = m_options.picture;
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
        parser.add_flag("--host-copy", m_options.hostCopy, "Draw without CUDA-GL interop");
        return *parser.add_option("-o,--output", m_options.output, help)->type_name(what);
    }

    void addRender()
    {
        CLI::App& parser = addCommand("render", "Draws a project's view: one picture, a sweep or a turntable.", render);
        addProjectInput(parser);
        addOutput(parser, "OUT", "An MP4, or an image; frames get a number before the extension").required();
        Shot& shot = m_options.shot;
        parser.add_option("--view", shot.view, "Which of the project's 3D views; 1 is the main one")->type_name("N");
        parser.add_option("--item", shot.item, "The dataset or step to draw; the shown one by default")
            ->type_name("NAME");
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

    void addCompare()
    {
        CLI::App& parser = addCommand(
            "compare", "Compares each step of a project between the CPU and CUDA, or with saved files.", compare);
        addProjectInput(parser);
        addOutput(parser, "FOLDER", "Write the differences there, as meshes, tables and pictures");
        parser
            .add_option("--against", m_options.against, "In place of CUDA: a step's file, or a folder that run wrote")
            ->type_name("[STEP=]FILE|FOLDER")
            ->allow_extra_args(false);
        parser.add_option("--tolerance", m_options.tolerance.absolute, "The absolute error that passes")
            ->check(notNegative());
        parser.add_option("--relative-tolerance", m_options.tolerance.relative, "The relative error that passes")
            ->check(notNegative());
        parser.add_option("--ulps", m_options.tolerance.ulps, "The error in units of the last place that passes")
            ->check(notNegative());
        addParameters(parser, allReadParameters(), "READING", m_options.readOptions);
    }

    void addSweep()
    {
        CLI::App& parser = addCommand("sweep", "Times a project while parameters or the block size vary.", sweep);
        addProjectInput(parser);
        addOutput(parser, "OUT", "The report; an image extension draws its chart");
        SweepPlan& plan = m_options.sweep;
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
        parser
            .add_option("--baseline", m_options.baseline, "Fail where a kernel is slower than in this earlier report")
            ->type_name("FILE.csv");
        parser.add_option("--max-slowdown", m_options.slowdownPercent, "The slowdown that passes")
            ->type_name("PERCENT")
            ->check(notNegative())
            ->capture_default_str();
    }

    static CLI::Validator notNegative()
    {
        return {[](const std::string& text) {
                    const bool fits = std::strtod(text.c_str(), nullptr) >= 0;
                    return fits ? "" : "it takes a number from 0 up, not " + text;
                },
                ""};
    }

    void addStep(const StepType& type)
    {
        CLI::App& parser =
            addCommand(type.name, type.help, [&type](const Options& options) { return step(type, options); });
        addParameters(parser, type.parameters, "PARAMETERS", m_options.parameters);
        addOutput(parser, "OUT",
                  "The file to write; its extension picks the format, and an image gets the result's view");
        for (const StepInput& input : type.inputs) {
            if (input.key == "input") {
                addFileInput(parser);
            } else {
                parser.add_option("--" + input.key, m_options.otherInputs[input.key], input.label + " to read")
                    ->type_name("FILE")
                    ->required(!input.optional);
            }
        }
    }

    void addBatch()
    {
        CLI::App& parser = addCommand("batch", "Runs a project on many files or values, and skips what is finished.",
                                      [this](const Options& options) { return batch(options, m_batch); });
        addProjectInput(parser);
        parser.add_option("FILE", m_batch.inputs, "Files, or folders of them")->type_name("");
        addOutput(parser, "FOLDER", "Where each run gets a folder").required();
        parser.add_option("--replace", m_batch.replaced, "The dataset that the files stand in for")->type_name("NAME");
        parser.add_option("--vary", m_batch.varied, "Run for each value: A,B,C or FROM:TO:STEP or FROM:TO/COUNT")
            ->type_name("STEP.PARAMETER=VALUES")
            ->allow_extra_args(false);
        parser.add_option("--write", m_batch.wanted, "Write only this file, such as voxelize.vox")
            ->type_name("NAME.EXTENSION")
            ->allow_extra_args(false);
        parser.add_option("--shard", m_batch.shard, "Do only part K of N, counted from 1")->type_name("K/N");
        parser.add_flag("--force", m_batch.force, "Redo what is finished too");
        parser.add_flag("--keep-camera", m_batch.keepCamera, "Use the saved camera, and do not frame each file");
    }

    void refuseUnknownWords() const
    {
        const std::vector<std::string> unknown = m_parser.remaining(true);
        if (unknown.empty()) {
            return;
        }
        const std::string word = unknown.front().substr(0, unknown.front().find('='));
        if (m_parser.get_subcommands().empty()) {
            throw Error(noSuchName("command", word, namesOf(m_parser.get_subcommands({}), &CLI::App::get_name)),
                        Error::Kind::Usage);
        }
        if (!m_parser.remaining().empty() || !word.starts_with('-')) {
            throw Error(std::format("'{}' is not expected there; the command comes first, with one file", word),
                        Error::Kind::Usage);
        }
        const auto options = m_parser.get_subcommands().front()->get_options(
            [](const CLI::Option* option) { return option->nonpositional(); });
        throw Error(
            noSuchName("option", word, namesOf(options, [](const CLI::Option* option) { return option->get_name(); })),
            Error::Kind::Usage);
    }

    CLI::App m_parser{"Warpbench's steps and projects, with no display.", "warpbench-cli"};
    Options m_options;
    std::map<const CLI::App*, Command> m_commands;
    BatchOptions m_batch;
};

} // namespace
} // namespace warpbench::cli

int main(int argc, char** argv)
{
    using namespace warpbench;
    try {
        // Qt finds its image plug-ins through the application, which must not take arguments for itself.
        int programNameOnly = 1;
        // Jobs often run in the C locale, and Qt's notice that it takes UTF-8 there would head each of their logs.
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        const QCoreApplication application(programNameOnly, argv);
        qInstallMessageHandler(usual);
        // It has also set the C library's locale, by which options and some files are parsed.
        std::setlocale(LC_NUMERIC, "C");
        const int status = cli::CommandLine().execute(argc, argv);
        if (!std::cout.flush()) {
            throw Error("standard output cannot be written");
        }
        return status;
    } catch (const std::exception& exception) {
        const Error error = asError(exception);
        std::cerr << "error: " << error.what() << '\n';
        return error.exitStatus();
    }
}
