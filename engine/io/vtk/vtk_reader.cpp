#include "core/message.h"
#include "core/text.h"
#include "io/support/input_file.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/vtk/vtk_convert.h"
#include "io/vtk/vtk_formats.h"
#include "io/vtk/vtk_promises.h"

#include <vtkCallbackCommand.h>
#include <vtkDataSetReader.h>
#include <vtkImageData.h>
#include <vtkLogger.h>
#include <vtkXMLImageDataReader.h>
#include <vtkXMLPolyDataReader.h>
#include <vtkXMLRectilinearGridReader.h>
#include <vtkXMLStructuredGridReader.h>
#include <vtkXMLUnstructuredGridReader.h>

#include <iostream>

namespace warpbench::io {
namespace {

// While one lives, what VTK reports on this thread is kept instead of printed. VTK's readers carry on after a
// fault and report some faults as warnings, so any report fails the read.
class FaultTrap {
public:
    FaultTrap()
    {
        static const Listening listening;
        current = this;
    }
    FaultTrap(const FaultTrap&) = delete;
    FaultTrap& operator=(const FaultTrap&) = delete;
    ~FaultTrap() { current = nullptr; }

    void throwIfAny() const
    {
        if (!m_first.empty()) {
            throw DamagedFile(phrase("the file is truncated or damaged: {}", m_first));
        }
    }

private:
    struct Listening {
        static constexpr const char* name = "warpbench-io";

        Listening()
        {
            vtkLogger::SetStderrVerbosity(vtkLogger::VERBOSITY_OFF);
            vtkLogger::AddCallback(name, receive, nullptr, vtkLogger::VERBOSITY_WARNING);
        }
        ~Listening() { vtkLogger::RemoveCallback(name); }
        Listening(const Listening&) = delete;
        Listening& operator=(const Listening&) = delete;
    };

    static void receive(void* /*unused*/, const vtkLogger::Message& message)
    {
        std::string_view text = message.message;
        if (current == nullptr) {
            std::cerr << "VTK: " << text << '\n';
        } else if (current->m_first.empty() && text.find("higher than the current reader") == std::string_view::npos) {
            // After "vtkSomeReader (0x55d0): ".
            const size_t sender = text.find("): ");
            text = trimmed(text.substr(sender == std::string_view::npos ? 0 : sender + 3, 240));
            current->m_first = validText(text.substr(0, text.find('\n')));
        }
    }

    static inline thread_local FaultTrap* current = nullptr;
    std::string m_first;
};

Data run(vtkAlgorithm& reader, Reading& reading)
{
    const FaultTrap trap;
    // No exception may pass through VTK, so a cancelled read is aborted, and reported afterwards.
    Progress progress = reading.progress.part(0, 0.9);
    const vtkNew<vtkCallbackCommand> observer;
    observer->SetClientData(&progress);
    observer->SetCallback([](vtkObject* sender, unsigned long, void* receiver, void* fraction) {
        try {
            static_cast<const Progress*>(receiver)->report(*static_cast<const double*>(fraction));
        } catch (const Cancelled&) {
            static_cast<vtkAlgorithm*>(sender)->AbortExecuteOn();
        }
    });
    reader.AddObserver(vtkCommand::ProgressEvent, observer);
    try {
        reader.Update();
    } catch (const std::bad_alloc&) {
        throw Error(phrase("the file is damaged, or its arrays are too large for this machine's memory"));
    }
    progress.report(1);
    trap.throwIfAny();
    auto* dataset = vtkDataSet::SafeDownCast(reader.GetOutputDataObject(0));
    if (dataset == nullptr) {
        throw Error(phrase("the file holds no VTK dataset with points"));
    }
    auto* image = vtkImageData::SafeDownCast(dataset);
    Data data = image != nullptr ? Data(volumeFrom(*image, reading)) : Data(surfaceOf(*dataset, reading));
    trap.throwIfAny();
    return data;
}

vtkSmartPointer<vtkXMLReader> xmlReaderFor(const std::string& extension)
{
    if (extension == ".vti") {
        return vtkSmartPointer<vtkXMLImageDataReader>::New();
    }
    if (extension == ".vtu") {
        return vtkSmartPointer<vtkXMLUnstructuredGridReader>::New();
    }
    if (extension == ".vts") {
        return vtkSmartPointer<vtkXMLStructuredGridReader>::New();
    }
    if (extension == ".vtr") {
        return vtkSmartPointer<vtkXMLRectilinearGridReader>::New();
    }
    return vtkSmartPointer<vtkXMLPolyDataReader>::New();
}

} // namespace

Data readVtkXml(Reading& reading)
{
    InputFile held(reading, reading.path);
    checkXmlCounts(held);
    held.passed(held.contents().end());
    const vtkSmartPointer<vtkXMLReader> reader = xmlReaderFor(lowerCase(reading.path.extension().string()));
    reader->SetFileName(reading.path.c_str());
    return run(*reader, reading);
}

Data readVtkLegacy(Reading& reading)
{
    InputFile held(reading, reading.path);
    checkLegacyCounts(held);
    held.passed(held.contents().end());
    const vtkNew<vtkDataSetReader> reader;
    reader->SetFileName(reading.path.c_str());
    reader->ReadAllScalarsOn();
    reader->ReadAllVectorsOn();
    reader->ReadAllColorScalarsOn();
    reader->ReadAllTensorsOn();
    reader->ReadAllFieldsOn();
    return run(*reader, reading);
}

} // namespace warpbench::io
