#include "app/window/top_bar.h"

#include "core/text.h"
#include "widgets/look/icons.h"
#include "widgets/look/parts.h"
#include "widgets/panels/algorithm_picker.h"
#include "widgets/render/own_themes.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace polku {

TopBar::TopBar(Workbench& workbench)
    : m_workbench(workbench),
      m_moves(newComboBox(Tr::tr("Moves"))),
      m_theme(newComboBox(Tr::tr("Theme"))),
      m_compare(new QPushButton(lineIcon("plus"), Tr::tr("Compare with…"))),
      m_caption(new ElidedLabel) {
    setObjectName("topBar");
    setMovable(false);
    m_moves->setObjectName("moves");
    m_theme->setObjectName("theme");
    m_theme->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_theme->setMaximumWidth(30 * fontMetrics().horizontalAdvance('0'));
    m_compare->setObjectName("compare");
    m_compare->setFocusPolicy(Qt::TabFocus);
    m_caption->setObjectName("caption");
    m_caption->setAlignment(Qt::AlignCenter);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    for (const Moves moves : kAllMoves) {
        m_moves->addItem(Tr::tr("Moves: %1").arg(labelOf(moves)));
        m_moves->setItemData(m_moves->count() - 1, helpOf(moves), Qt::ToolTipRole);
    }
    auto* exportButton = new QPushButton(Tr::tr("Export figure…"));
    exportButton->setObjectName("export");
    exportButton->setProperty("primary", true);
    exportButton->setFocusPolicy(Qt::TabFocus);
    exportButton->setToolTip(Tr::tr("Save the panes, a chart or the table as PDF, SVG, PNG or GIF"));

    auto* row = new QWidget;
    row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 1, 0, 6);
    layout->addWidget(m_moves);
    layout->addWidget(m_theme);
    layout->addWidget(m_compare);
    layout->addWidget(m_caption, 1);

    layout->addWidget(exportButton);
    addWidget(row);

    m_noteTimer.setSingleShot(true);
    connect(&m_noteTimer, &QTimer::timeout, this, [this] { showNote({}); });
    connect(m_moves, &QComboBox::activated, this, [this](int index) { changeMoves(m_workbench, kAllMoves.at(index)); });
    connect(m_theme, &QComboBox::activated, this, [this](int index) { m_workbench.setTheme(*m_themes.at(index)); });
    connect(m_compare, &QPushButton::clicked, this, &TopBar::pickAlgorithmToCompare);
    connect(exportButton, &QPushButton::clicked, this, &TopBar::exportRequested);
    connect(&workbench.document(), &Document::changed, this, &TopBar::refresh);
    connect(&workbench, &Workbench::lookChanged, this, &TopBar::refresh);
}

void TopBar::pickAlgorithmToCompare() {
    const auto* picker = new AlgorithmPicker(*m_compare, m_workbench.scene().moves, nullptr);
    connect(picker, &AlgorithmPicker::picked, this,
            [this](const Algorithm& algorithm) { m_workbench.addPane(Setup(algorithm).withConsent()); });
}

void TopBar::showCaption(const QString& caption) {
    m_captionText = caption.simplified();
    refresh();
}

void TopBar::showNote(const QString& note) {
    m_note = note;
    if (!note.isEmpty()) {
        m_noteTimer.start(std::chrono::seconds(5));
    }
    refresh();
}

void TopBar::refresh() {
    const bool hasRoom = m_workbench.paneCount() < kMostPanes;
    m_moves->setCurrentIndex(static_cast<int>(m_workbench.scene().moves));
    m_moves->setToolTip(helpOf(m_workbench.scene().moves));
    if (std::exchange(m_themes, allThemes()) != allThemes()) {
        m_theme->clear();
        for (const Theme* theme : std::as_const(m_themes)) {
            m_theme->addItem(Tr::tr("Theme: %1").arg(theme->label));
        }
    }
    m_theme->setCurrentIndex(static_cast<int>(m_themes.indexOf(&m_workbench.theme())));
    m_compare->setEnabled(hasRoom);
    m_compare->setToolTip(hasRoom ? Tr::tr("Run another algorithm beside this one")
                                  : Tr::tr("There is room for four panes. Close one first."));
    m_caption->setText(m_note.isEmpty() ? m_captionText : m_note);
}

void changeMoves(Workbench& workbench, Moves moves) {
    Scene scene = workbench.scene();
    scene.moves = moves;
    workbench.document().editScene(Tr::tr("Change Moves"), scene);
}

} // namespace polku
