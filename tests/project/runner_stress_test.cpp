#include "project/catalogue.h"
#include "project/compare.h"
#include "project/runner.h"
#include "support/suite.h"

#include <deque>
#include <random>

namespace warpbench {
namespace {

using namespace std::chrono_literals;

constexpr int sides = 4;

// The request's number decides the size of its knot, so that a frame shows which request it was computed for.
int segmentsOf(uint64_t number)
{
    return 8 + static_cast<int>(number % 24);
}

Request requestOf(std::shared_ptr<Device> device, uint64_t number, int samples)
{
    Project project;
    project.add(Step{.type = &findStepType("knot")});
    project.add(Step{.type = &findStepType("twist"), .inputs = {{"input", "knot"}}});
    project.view.shown = project.add(Step{.type = &findStepType("raytrace"), .inputs = {{"input", "twist"}}});
    project.assign("knot.segments=" + std::to_string(segmentsOf(number)));
    project.assign("knot.sides=" + std::to_string(sides));
    project.assign("raytrace.samples=" + std::to_string(samples));
    project.assign(number % 5 == 0 ? "raytrace.denoise=on" : "raytrace.denoise=off");
    return {std::move(device), project, {.size = glm::ivec2(24, 18)}, number};
}

// Hands frames from the runner's thread to the test's, as the window does.
class Inbox {
public:
    struct Answer {
        uint64_t number;
        Frame frame;
    };

    Runner::Publisher publisher()
    {
        return [this](const Request& request, Frame frame) {
            const std::scoped_lock lock(m_mutex);
            m_answers.push_back({request.number, std::move(frame)});
            m_arrived.notify_one();
        };
    }

    std::optional<Answer> take(std::chrono::milliseconds patience)
    {
        std::unique_lock lock(m_mutex);
        if (!m_arrived.wait_for(lock, patience, [this] { return !m_answers.empty(); })) {
            return std::nullopt;
        }
        Answer answer = std::move(m_answers.front());
        m_answers.pop_front();
        return answer;
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<Answer> m_answers;
};

std::shared_ptr<Device> anotherDevice()
{
    return openDevice(deviceChoiceNamed(nameOf(test::device().backend())));
}

class RunnerStressTest : public QObject {
    Q_OBJECT

private slots:
    // Each runner ends wherever it has got to: idle, in a first pass, or refining a picture that would take minutes.
    void requestsCancellationsAndShutdownsMix()
    {
        std::mt19937 random(1);
        uint64_t sent = 0;
        uint64_t answered = 0;
        for (int life = 0; life < 16; ++life) {
            Inbox inbox;
            Runner runner(inbox.publisher());
            std::shared_ptr<Device> device = anotherDevice();
            for (size_t left = random() % 12; left > 0; --left) {
                device = random() % 6 == 0 ? anotherDevice() : device;
                runner.submit(requestOf(device, ++sent, random() % 2 == 0 ? 2 : 65536));
                // The third frame of a request comes from refinement.
                for (size_t frames = random() % 4; frames > 0; --frames) {
                    if (const auto answer = inbox.take(200ms)) {
                        QVERIFY(answer->number >= answered && answer->number <= sent);
                        answered = answer->number;
                        QVERIFY(answer->frame.errors.empty());
                        QCOMPARE(std::get<Mesh>(*answer->frame.result("twist")).triangles.host().size(),
                                 size_t{2} * sides * segmentsOf(answered));
                        QVERIFY(!std::get<Image>(*answer->frame.result("raytrace")).pixels.host().empty());
                    }
                }
            }
        }
        QVERIFY(answered > 0);
    }

    void interruptionsLeaveThePictureAsItWouldBe()
    {
        const Request request = requestOf(anotherDevice(), 5, 48);
        const auto finalPicture = [&request](int interruptions) {
            Inbox inbox;
            Runner runner(inbox.publisher());
            runner.submit(request);
            while (const auto answer = inbox.take(120s)) {
                if (answer->frame.completion == 1) {
                    return answer->frame.result("raytrace");
                }
                if (interruptions-- > 0) {
                    runner.submit(request);
                }
            }
            return DataPointer();
        };
        const DataPointer calm = finalPicture(0);
        const DataPointer harried = finalPicture(20);
        QVERIFY(calm && harried);
        QCOMPARE(compareData(*calm, *harried).verdict, Comparison::Verdict::Identical);
    }
};

WB_TEST_SUITE(RunnerStressTest)

} // namespace
} // namespace warpbench

#include "runner_stress_test.moc"
