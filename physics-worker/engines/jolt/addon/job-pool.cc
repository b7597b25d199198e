#include "job-pool.h"

#include <chrono>

namespace tumble {
namespace {

// It spans the stages that one thread does alone. Watching for longer gains nothing.
constexpr std::chrono::microseconds kWatchTime(300);

}  // namespace

JobPool::JobPool(uint32_t threads) {
  try {
    while (workers_.size() + 1 < threads) {
      workers_.emplace_back([this] { WorkUntil([this] { return is_stopping_.load(); }); });
    }
  } catch (...) {
    Stop();
    throw;
  }
}

JobPool::~JobPool() { Stop(); }

JPH::JobHandle JobPool::CreateJob(const char* name, JPH::ColorArg color,
                                  const JobFunction& function, JPH::uint32 dependencies) {
  ++unfinished_;
  JobHandle handle(new Job(name, color, this, function, dependencies));
  if (dependencies == 0) QueueJob(handle.GetPtr());
  return handle;
}

void JobPool::WaitForJobs(Barrier*) {
  WorkUntil([this] { return unfinished_ == 0; });
}

void JobPool::QueueJobs(Job** jobs, JPH::uint count) {
  {
    const std::lock_guard lock(mutex_);
    for (JPH::uint i = 0; i < count; ++i) {
      jobs[i]->AddRef();
      queue_.push_back(jobs[i]);
    }
    queued_ = queue_.size();
  }
  for (JPH::uint i = 0; i < count; ++i) news_.notify_one();
}

template <typename Done>
void JobPool::WorkUntil(Done is_done) {
  const auto has_news = [&] { return queued_ > 0 || is_done(); };
  while (!is_done()) {
    const auto deadline = std::chrono::steady_clock::now() + kWatchTime;
    // Yielding leaves the core to whatever else wants it, such as drawing.
    while (!has_news() && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
    if (!has_news()) {
      std::unique_lock lock(mutex_);
      news_.wait(lock, has_news);
    }
    RunNextJob();
  }
}

void JobPool::RunNextJob() {
  // To wait for the lock would be to sleep. The caller comes back while there is work.
  std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || queue_.empty()) return;
  Job* job = queue_.front();
  queue_.pop_front();
  queued_ = queue_.size();
  lock.unlock();

  job->Execute();
  job->Release();
  if (--unfinished_ > 0) return;
  lock.lock();  // Or the step's thread might be just about to sleep, and miss it.
  news_.notify_all();
}

void JobPool::Stop() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  news_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

}  // namespace tumble
