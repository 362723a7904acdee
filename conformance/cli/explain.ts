export function explain(): Promise<number> {
  return Promise.reject(new Error('explain is not built yet'));
}
