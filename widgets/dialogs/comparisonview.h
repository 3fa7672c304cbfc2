// Shows a model before and after its edits, side by side.
#pragma once

#include "core/session/job.h"
#include "widgets/drawing/comparison.h"

#include <QWidget>

class QLabel;

namespace opmend {

class Canvas;

/// Two canvases that pan together, and go from one changed place to the next.
class ComparisonView : public QWidget
{
    Q_OBJECT

public:
    explicit ComparisonView(QWidget *parent = nullptr);

    /// Shows its most changed place.
    void setComparison(ComparisonPtr comparison);
    const ComparisonPtr &comparison() const { return m_comparison; }
    /// Shows the first; the arrows go through the rest.
    void showSpots(std::vector<Spot> spots);

    bool isReady() const { return m_comparison && !m_drawing.isRunning(); }
    Canvas *canvas(size_t side) const { return m_canvases[side]; }

signals:
    void failed(const opmend::Error &error);

protected:
    void changeEvent(QEvent *event) override;

private:
    using Requests = std::function<SceneRequest(size_t side)>;

    QWidget *createArrow(const QString &icon, const QString &title, int direction);
    QWidget *createSide(size_t side);
    void step(int direction);
    void draw(const Requests &requests, const std::function<void()> &then);
    void aimAt(const Spot &spot);
    void toggleScope(size_t side, int scope);
    void follow(size_t leader);

    ComparisonPtr m_comparison;
    std::vector<Spot> m_spots;
    size_t m_position = 0;
    std::array<Canvas *, 2> m_canvases{};
    std::array<QLabel *, 2> m_names{};
    QWidget *m_arrows;
    QLabel *m_counter;
    bool m_isFollowing = false;
    Job m_drawing;
};

} // namespace opmend
