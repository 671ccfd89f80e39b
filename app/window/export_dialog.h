#pragma once

#include "publish/shot.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace warpbench {

// Asks how pictures are to be exported. It deletes itself once it is closed.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    // `size` is the one offered first. A `traced` picture takes its samples from its step.
    ExportDialog(const QString& title, const QSize& size, bool traced, QWidget& parent);

    // Where there is more than one.
    void askForView(const ViewState& views);
    // Also asks what moves, and offers a parameter of the step `selected` first.
    void askForMotion(const Project& project, const std::string& selected);

    PictureSettings picture() const;
    Shot shot() const;
    bool wantsMovie() const;

private:
    template <class Control>
    Control* control(const char* name, const QString& spoken);
    void offerRange();
    void review();

    Project m_project;
    QFormLayout* m_form;
    QComboBox* m_preset;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QComboBox* m_supersampling;
    QComboBox* m_background;
    QLabel* m_note;
    QPushButton* m_accept = nullptr;
    QComboBox* m_view = nullptr;
    QComboBox* m_motion = nullptr;
    QLineEdit* m_from = nullptr;
    QLineEdit* m_to = nullptr;
    QSpinBox* m_frames = nullptr;
    QComboBox* m_format = nullptr;
    QSpinBox* m_rate = nullptr;
};

} // namespace warpbench
