#pragma once

#include "project/project.h"
#include "widgets/repaint_delay.h"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace warpbench {

class Document;
class LiveResults;
class ParameterForm;

// The selected step's inputs and parameters, or the selected dataset's file.
class ParameterPanel : public QScrollArea {
    Q_OBJECT

public:
    ParameterPanel(Document& document, const LiveResults& results, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {320, 460}; }

Q_SIGNALS:
    void rejected(const QString& message);
    void readOptionsRequested(const std::string& dataset);

protected:
    void showEvent(QShowEvent* event) override;

private:
    // What the controls were made for; they are made again only when it changes, and so never during a drag.
    struct Subject {
        std::string name;
        const StepType* type = nullptr;
        std::map<std::string, std::string> inputs;
        std::vector<std::string> names;
        bool evaluated = false;
        const Data* data = nullptr;         // a dataset's, which changes when it is reloaded
        std::optional<std::string> columns; // that the step's range applies to

        bool operator==(const Subject&) const = default;
    };

    void refresh();
    void rebuild();
    void addStep(QVBoxLayout& column, const Step& step);
    void addDataset(QVBoxLayout& column, const Dataset& dataset);
    QComboBox* inputChooser(const Step& step, const StepInput& input);

    Document& m_document;
    const LiveResults& m_results;
    Subject m_subject;
    std::optional<RepaintDelay> m_repaintDelay;
    QWidget* m_page = nullptr;
    ParameterForm* m_form = nullptr;
    QLabel* m_error = nullptr;
};

} // namespace warpbench
