#include "app/window/program_dialog.h"

#include "core/algorithms/own/own_algorithms.h"
#include "core/io/files.h"
#include "core/text.h"
#include "widgets/dialogs/questions.h"
#include "widgets/look/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>

namespace polku {

namespace {

/// What `QProcess::splitCommand` reads.
QString lineOf(QStringList command) {
    for (QString& word : command) {
        word.replace('"', R"(""")");
        word = word.contains(' ') ? '"' + word + '"' : word;
    }
    return command.join(' ');
}

class ProgramDialog : public QDialog {
public:
    explicit ProgramDialog(QWidget& window) : QDialog(&window) {
        setWindowTitle(Tr::tr("Your Own Algorithm"));
        m_name->setObjectName("name");
        m_command->setObjectName("command");
        m_command->setPlaceholderText("python3 astar.py");
        QFormLayout* form = newForm();
        addField(*form, Tr::tr("Algorithm"), m_which);
        addField(*form, Tr::tr("Name"), m_name);
        addField(*form, Tr::tr("Command"), m_command);
        addField(*form, Tr::tr("In the folder"), m_folder);
        addField(*form, {}, m_isAnyAngle);
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(12);
        layout->addWidget(wrapped(newLabel(
            Tr::tr("Polku starts the command for each run, without a shell. The program reads the scene as JSON, and "
                   "writes what it does as JSON lines. The example shows how, in 40 lines of Python."))));
        layout->addLayout(form);
        layout->addLayout(newButtons());
        connect(m_which, &QComboBox::activated, this, [this](int index) { fill(m_programs.at(index)); });
        list();
    }

    [[nodiscard]] const Algorithm* added() const { return m_added; }

private:
    QLayout* newButtons() {
        QPushButton* example = newButton(Tr::tr("Save the example…"));
        QPushButton* cancel = newButton(Tr::tr("Cancel"));
        auto* add = new QPushButton(Tr::tr("Save and run"));
        add->setObjectName("accept");
        add->setDefault(true);
        connect(example, &QPushButton::clicked, this, &ProgramDialog::saveExample);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(add, &QPushButton::clicked, this, &ProgramDialog::save);
        connect(m_remove, &QPushButton::clicked, this, [this] {
            attempt(*this, Tr::tr("The algorithm could not be removed."),
                    [this] { removeProgram(m_programs.at(m_which->currentIndex()).id()); });
            list();
        });
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        row->addWidget(example);
        row->addWidget(m_remove);
        row->addSpacing(40);
        row->addStretch();
        row->addWidget(cancel);
        row->addWidget(add);
        return row;
    }

    void list() {
        m_programs = QList{Program{{}, {}, QDir::homePath()}} + ownPrograms();
        m_which->clear();
        for (const Program& program : std::as_const(m_programs)) {
            m_which->addItem(program.name.isEmpty() ? Tr::tr("A new one") : program.name);
        }
        fill(m_programs.first());
        m_name->setFocus();
    }

    void fill(const Program& program) {
        m_name->setText(program.name);
        m_command->setText(lineOf(program.command));
        m_folder->setText(QDir::toNativeSeparators(program.folder));
        m_isAnyAngle->setChecked(program.isAnyAngle);
        m_remove->setEnabled(m_which->currentIndex() > 0);
    }

    void saveExample() {
        const QString path = askWhereToSave(*this, Tr::tr("Save the Example"), "astar", {"Python (*.py)"});
        if (!path.isEmpty() && attempt(*this, Tr::tr("The example could not be saved."),
                                       [&] { writeAtomically(path, readText(":/docs/astar.py").toUtf8()); })) {
            fill({Tr::tr("My A*"), {"python3", QFileInfo(path).fileName()}, QFileInfo(path).absolutePath()});
        }
    }

    void save() {
        const Program program{m_name->text().simplified(), QProcess::splitCommand(m_command->text()),
                              QDir(m_folder->text()).absolutePath(), m_isAnyAngle->isChecked()};
        if (attempt(*this, Tr::tr("The algorithm could not be added."), [&] { m_added = &addProgram(program); })) {
            accept();
        }
    }

    QList<Program> m_programs;
    QComboBox* m_which = newComboBox(Tr::tr("Algorithm"));
    QLineEdit* m_name = new QLineEdit;
    QLineEdit* m_command = new QLineEdit;
    QLineEdit* m_folder = new QLineEdit;
    QCheckBox* m_isAnyAngle = new QCheckBox(Tr::tr("Its paths run at any angle"));
    QPushButton* m_remove = newButton(Tr::tr("Remove"));
    const Algorithm* m_added = nullptr;
};

} // namespace

const Algorithm* editPrograms(QWidget& window) {
    ProgramDialog dialog(window);
    dialog.exec();
    return dialog.added();
}

} // namespace polku
