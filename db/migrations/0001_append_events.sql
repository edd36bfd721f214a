-- Appends a batch of {key, event} to a stream. The lock makes writers take turns, so numbers have no gaps.
CREATE FUNCTION append_events(stream uuid, batch jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtextextended(stream::text, 0));
  INSERT INTO events (stream_id, seq, key, event)
  SELECT
    stream,
    (SELECT coalesce(max(seq), 0) FROM events WHERE stream_id = stream) + row_number() OVER (ORDER BY place),
    entry ->> 'key',
    entry -> 'event'
  FROM jsonb_array_elements(batch) WITH ORDINALITY AS entries (entry, place)
  WHERE NOT EXISTS (SELECT FROM events WHERE stream_id = stream AND key = entry ->> 'key');
  PERFORM pg_notify('underbid_changes', stream::text);
END
$$;
