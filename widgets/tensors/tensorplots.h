// Plots a tensor as a histogram or as a heat map.
#pragma once

#include "core/analysis/metrics/tensorsummary.h"
#include "core/view/tensorslice.h"

#include <QImage>
#include <QWidget>

namespace opmend {

class Histogram : public QWidget
{
    Q_OBJECT

public:
    explicit Histogram(QWidget *parent = nullptr);
    const std::vector<int64_t> &counts() const { return m_counts; }
    void setCounts(std::vector<int64_t> counts);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<int64_t> m_counts;
};

/// Blue for negative, red for positive, and black for what is not finite.
class HeatMap : public QWidget
{
    Q_OBJECT

public:
    explicit HeatMap(QWidget *parent = nullptr);

    /// A large slice is sampled evenly. Call it off the UI thread.
    static QImage imageOf(const TensorSlice &slice, const Cancellation &cancellation);
    const QImage &image() const { return m_image; }
    void setImage(QImage image);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_image;
};

} // namespace opmend
