balance.time:
  balance_version: 1
  real_ms_per_minute: 500
  max_ticks_per_frame: 8
  backlog_limit_minutes: 120
  chance_events_per_day: 3
  deadline_extension_minutes: 60
  important_priority: 80
  night: [18:00, 06:00]
