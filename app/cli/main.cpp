#include "app/cli/command_options.h"
#include "app/cli/commands.h"
#include "app/cli/reference.h"
#include "core/error.h"
#include "core/text.h"
#include "project/catalogue.h"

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

        declareInfo(add("info", "Prints the facts of a mesh, volume, table or project.", info), m_options);
        declareConvert(add("convert", "Writes a file in another format, or draws it.", convert), m_options);
        declareBatch(add("batch", "Runs a project on many files or values, and skips what is finished.",
                         [this](const Options& options) { return batch(options, m_batch); }),
                     m_options, m_batch);
        for (const StepType& type : catalogue()) {
            declareStep(add(type.name, type.help, std::bind_front(step, std::cref(type))), m_options, type);
        }
        declareRun(add("run", "Runs a project, and writes its pictures and reports.", run), m_options);
        declareRender(add("render", "Draws a project's view: one picture, a sweep or a turntable.", render), m_options);
        declareReport(add("report", "Writes every picture and CSV, and a page that shows them.", report), m_options);
        declareCompare(
            add("compare", "Compares each step of a project between the CPU and CUDA, or with saved files.", compare),
            m_options);
        declareSweep(add("sweep", "Times a project while parameters or the block size vary.", sweep), m_options);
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

    CLI::App& add(const std::string& name, const std::string& help, Command command)
    {
        CLI::App& parser = *m_parser.add_subcommand(name, help);
        m_commands[&parser] = std::move(command);
        declareCommon(parser, m_options);
        return parser;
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
