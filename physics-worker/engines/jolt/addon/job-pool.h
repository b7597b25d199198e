#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystem.h>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace tumble {

// Runs one world's steps on several threads. A step is a chain of some twenty short stages, and
// waking a thread takes about as long as one of them. So a thread without work watches the queue
// for a while before it sleeps, where those of Jolt's own pool sleep at once.
class JobPool final : public JPH::JobSystem {
 public:
  // The thread that waits for a step counts as one of them.
  explicit JobPool(uint32_t threads);
  ~JobPool() override;

  int GetMaxConcurrency() const override { return static_cast<int>(workers_.size()) + 1; }
  JobHandle CreateJob(const char* name, JPH::ColorArg color, const JobFunction& function,
                      JPH::uint32 dependencies) override;
  Barrier* CreateBarrier() override { return &barrier_; }
  void DestroyBarrier(Barrier*) override {}
  void WaitForJobs(Barrier*) override;

 private:
  // Every job belongs to the step that is waited for, so a barrier has nothing to keep.
  struct WholeStep final : Barrier {
    void AddJob(const JobHandle&) override {}
    void AddJobs(const JobHandle*, JPH::uint) override {}
    void OnJobFinished(Job*) override {}
  };

  void QueueJob(Job* job) override { QueueJobs(&job, 1); }
  void QueueJobs(Job** jobs, JPH::uint count) override;
  void FreeJob(Job* job) override { delete job; }

  template <typename Done>
  void WorkUntil(Done is_done);
  void RunNextJob();
  void Stop();

  WholeStep barrier_;
  std::mutex mutex_;
  std::condition_variable news_;
  std::deque<Job*> queue_;
  // The queue's size, for reading without the lock.
  std::atomic<size_t> queued_ = 0;
  std::atomic<size_t> unfinished_ = 0;
  std::atomic<bool> is_stopping_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace tumble
